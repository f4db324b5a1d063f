"""Make: the screen where crosswords are made, from a list of words or from a grid."""
