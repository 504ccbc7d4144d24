"""What a player is told about their files when the game opens."""

from game.storage.folders import profile_id, stranded_homes, stranded_warning
from game.storage.profiles import read_profile_file
from game.storage.progress import mend_progress, recall, remember
from game.storage.settings import settings_faults


def file_news() -> list[str]:
    fault = read_profile_file(profile_id()).fault
    damage = fault and f"{fault} Your games are safe. Mend it, or change your name or colour."
    return [*settings_faults(), *filter(None, [mend_progress(), damage])]


def new_stranded_warnings() -> list[str]:
    """Each folder is told of once: somebody who keeps two on purpose needs no box at every start."""
    warnings = []
    for folder in stranded_homes():
        if (name := f"folder/{folder}") not in recall("tips"):
            remember("tips", name)
            warnings.append(stranded_warning(folder))
    return warnings
