"""How much a model is left to decide.

`free`: it chooses moves, outcomes and effects. `guided`: each step is dictated and checked, as a weak model needs.
`auto` starts free, and turns guided if the model cannot keep up.
"""

from typing import Literal, get_args

ProfileName = Literal["auto", "free", "guided"]
PROFILES: tuple[ProfileName, ...] = get_args(ProfileName)
