"""Each screen's logic, in plain Python. `page.py` holds the contract that all of them follow."""
