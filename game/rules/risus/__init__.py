"""Risus: mecha built from points, fighting with pools of dice and no map."""
