"""Wake-ups and live events. Both may be lost; the store makes up for it."""
