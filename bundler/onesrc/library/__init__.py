"""Verify a library: judge the files that name a Library Checker problem on that problem's tests."""
