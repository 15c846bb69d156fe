"""numba pipelines that optimise our code once, in the entry point that links it in.

Left to itself, numba optimises each kernel three times with all that it calls, and makes machine code of it that never
runs. That is half of the time that compiling takes.
"""

from types import SimpleNamespace
from typing import Any

import llvmlite.binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _OptimisedOnce(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Only enough to keep it small while it is copied into its callers."""
        module.data_layout, passes = self._codegen._data_layout, llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _OnlyLinked(_OptimisedOnce):
    codegen: Any = SimpleNamespace(set_env=lambda name, env: None)  # it has no machine code to hold an environment

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class EntryPointPipeline(Compiler):
    library: type = _OptimisedOnce

    def compile_extra(self, func: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), func.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(func)


class KernelPipeline(EntryPointPipeline):
    library = _OnlyLinked
