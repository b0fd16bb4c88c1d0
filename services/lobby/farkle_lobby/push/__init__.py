"""Web Push: carries the calls that tables have made to the devices that asked for them."""
