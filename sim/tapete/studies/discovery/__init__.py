"""Finding tips, and the conditions under which a rulebook's tips pay."""
