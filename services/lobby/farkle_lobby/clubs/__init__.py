"""What a table does when it belongs to a club, or to one of its tournaments."""
