"""What Brisca and Cinquecento share."""
