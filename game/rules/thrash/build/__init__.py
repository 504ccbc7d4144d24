"""Designs: their keys, prices and limits, and the machine that each makes."""
