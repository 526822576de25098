"""Something to take home from a match: a page to print, and a table for a spreadsheet."""
