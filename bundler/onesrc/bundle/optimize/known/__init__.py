"""One conservative account of the program, which all the rewrites share."""
