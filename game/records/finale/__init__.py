"""What there is to say about a finished match: places, a chart, awards and stories. See docs/finale.md."""
