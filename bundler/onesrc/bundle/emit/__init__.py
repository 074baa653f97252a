"""Write a tree as text, at each level."""
