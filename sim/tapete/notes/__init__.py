"""Notes: what one seat saw of a deal, as text; and finding a deal that fits them."""
