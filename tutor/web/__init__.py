"""What every page stands on: the router, the store, the widget, and the shared drawing.

`page.py` is the contract between a page and the browser.
"""
