"""What lies over the board and takes the input."""
