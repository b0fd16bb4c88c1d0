"""How long the page takes to show each event. Its own figures are in `animation/steps.ts`."""

SHOWING_MS = {
    "started": 450,
    "rolled": 620,
    "kept": 340,
    "hot_dice": 850,
    "charmed": 1100,
    "banked": 1000,
    "farkled": 3000,
    "missed": 1300,
    "ordered": 1300,
    "tied": 2400,
    "undone": 2400,
    "last_round": 2400,
    "overtime": 4500,
}
