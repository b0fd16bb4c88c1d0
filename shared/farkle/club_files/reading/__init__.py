"""From a spreadsheet's bytes to the games and tallies in it. It knows no club."""
