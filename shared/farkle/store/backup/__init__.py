"""Reading all the data out, and writing it back. `farkle_cli.admin` has the file's format."""
