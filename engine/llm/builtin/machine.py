"""Whether this computer can run a model file, and with how many cores."""

from pathlib import Path

from engine.llm.builtin.troubles import in_units, refusal

MAGIC = b"GGUF"
WORKING_MEMORY = 800_000_000  # bytes beside the weights: SmolLM2-1.7B takes about this much
FOR_THE_REST = 1_500_000_000  # the system and the game
MOST_THREADS = 8  # past this, memory is the limit


def memory_needed(size: int) -> int:
    """In the whole computer, for a file of this size."""
    return size + WORKING_MEMORY + FOR_THE_REST


def check_file(file: Path) -> int:
    """Its size. Raises BadInput for what is plainly no model."""
    try:
        size = file.stat().st_size
        if size and not file.is_dir():  # a pipe or a device has no size, and reading one may never end
            with file.open("rb") as model:
                if model.read(len(MAGIC)) == MAGIC:
                    return size
    except OSError as error:
        raise refusal("no_file", file=file, what=error.strerror) from None
    raise refusal("not_gguf", file=file)


def check_memory(size: int) -> None:
    import psutil

    memory, needed = psutil.virtual_memory(), size + WORKING_MEMORY
    if memory.total < memory_needed(size):
        raise refusal("little_memory", needed=in_units(memory_needed(size)), size=in_units(memory.total))
    # The system makes room by moving idle programs to the disk.
    if memory.available < needed and (free := memory.available + psutil.swap_memory().free) < needed:
        raise refusal("memory_in_use", needed=in_units(needed), size=in_units(free))


def spare_cores() -> int:
    """All but one, which is the window's."""
    import psutil

    return max(1, min(MOST_THREADS, (psutil.cpu_count(logical=False) or 1) - 1))
