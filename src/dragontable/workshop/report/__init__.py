"""The balance report: one HTML page with no script and no outside request. See docs/balance.md."""
