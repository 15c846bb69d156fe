"""A numba pipeline for users' code. It adds two checks that plain Python lacks too.

A fraction stored in a whole-number field would be cut short in silence, and an endless `while` could not be stopped.
"""

from typing import Any

from llvmlite import ir as llvm
from numba.core import cgutils, ir, types
from numba.core.analysis import compute_cfg_from_blocks
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering

FRACTION = "a fraction where a whole number is needed; use // or round(), or count in smaller units"
_MOST_ROUNDS = 100_000_000  # of one loop, in one call
_WORD = llvm.IntType(64)


class LineError(ValueError):
    """Its arguments are the cause, a file and a line."""


class _CheckingLower(Lower):
    loc: Any

    def pre_lower(self) -> None:
        super().pre_lower()
        starts = (self.blocks[start] for start in compute_cfg_from_blocks(dict(self.blocks)).loops())
        self._whiles = {id(block.terminator) for block in starts if not any(block.find_exprs("iternext"))}

    def lower_inst(self, inst: Any) -> None:
        if id(inst) in self._whiles:
            rounds = cgutils.alloca_once(self.builder, _WORD)  # zero as the function starts
            self.builder.store(count := self.builder.add(self.builder.load(rounds), _WORD(1)), rounds)
            endless = self.builder.icmp_signed(">", count, _WORD(_MOST_ROUNDS))
            self._raise_if(endless, f"a loop went round {_MOST_ROUNDS:,} times without ending")
        elif isinstance(inst, ir.SetAttr | ir.SetItem | ir.StaticSetItem) and self._cuts_a_float(inst):
            value = self.loadvar(inst.value.name)
            whole = self.builder.sitofp(self.builder.fptosi(value, _WORD), value.type)
            self._raise_if(self.builder.fcmp_unordered("!=", value, whole), FRACTION)
        super().lower_inst(inst)

    def _cuts_a_float(self, inst: Any) -> bool:
        target = self.typeof(inst.target.name)
        if isinstance(target, types.Record):
            held = target.typeof(inst.attr) if isinstance(inst, ir.SetAttr) else None
        else:
            held = getattr(target, "dtype", None)
        return isinstance(held, types.Integer) and isinstance(self.typeof(inst.value.name), types.Float)

    def _raise_if(self, fault: Any, cause: str) -> None:
        with cgutils.if_unlikely(self.builder, fault):
            self.return_exception(LineError, (cause, self.loc.filename, self.loc.line))


@register_pass(mutates_CFG=True, analysis_only=False)
class _CheckingLowering(NativeLowering):
    _name = "tapete_lowering"
    lowering_class = _CheckingLower


class CheckingPipeline(CompilerBase):
    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [
            (_CheckingLowering if each is NativeLowering else each, about) for each, about in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]
