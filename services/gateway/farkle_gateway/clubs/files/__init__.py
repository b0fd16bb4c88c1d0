"""A club's files, on their way in and out."""
