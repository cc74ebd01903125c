"""Builds Shamble's cast as skinned, textured, animated glTF.

Everything is authored on one standard figure, 1.84 m tall when upright, in glTF's axes: +Y up, +Z front,
+X the figure's left. Angles are in degrees. `assemble.make` scales the result to the character's size.
"""
