"""How variants of the rules differ in balance and length."""
