"""Tips as data: the terms that they are made of, following them, and searching for them."""
