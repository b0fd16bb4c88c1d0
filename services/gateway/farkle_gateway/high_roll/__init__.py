"""The wire format of the High Roll server that this one replaces, translated at the edge."""
