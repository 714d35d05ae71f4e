"""The formats that can be read, each with its name for people."""

FORMATS = {
    "slots": "Slot list",
    "grid": "Grid of _ and #",
    "dashes": "Grid of - with + or X",
    "dots": "Grid of . and #",
    "spaces": "Grid of . and spaces",
    "gaps": "Grid of spaces and #",
    "numbers": "Grid of numbers",
    "csv": "Spreadsheet (CSV)",
    "puz": "Across Lite .puz",
    "acrosslite": "Across Lite text",
    "ipuz": ".ipuz",
    "xd": ".xd",
    "jpz": ".jpz",
    "json": "Unpuzzle JSON",
}
