"""Bulls and cows: an interactive problem, judged by an interactor of its own."""
