"""One rewrite a file. Each opens with its condition, and a before and after."""
