"""Looking back: a recorded scene watched again on the map, or made into a picture for a friend.

Nothing here runs the rules or changes the office. `past` turns the recording into a stand-in world, which the map's
own parts then draw. `strip`, `animation` and `poster` need no window.
"""
