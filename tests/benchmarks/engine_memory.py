"""The memory of real workers, on Linux, after a game against each level and 20 hard endgames.

python -m tests.benchmarks.engine_memory
"""

import re
import tempfile
from pathlib import Path

from tests.support.remote import Remote
from tests.support.server import Server, eventually
from tripleword.engine.levels import LEVELS

MB = 2**20
# Full racks, so that the solver takes its largest table.
ENDGAME = (
    "14L/13GU/12PIN/12URE/3E4VAW1TIT/3N5HOYAS1/3D2JAVA2M2/3BLOOIE2TED1/3R1EW1E2AnA1/"
    "3A4P2U1Z1/2QINS5R1E1/2ANTERIOR1IF2/1ED1HI5NAT1/1GI2F5EXO1/BOS4CULMS1C1 ?DIKLNY/EEGOORT 435/{} 0"
)


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        ada = Remote.sign_up(server.url)
        for level in LEVELS:
            ada.play_greedily(ada.create({"players": ["me"]}, {"computer": level}, seed=1))
        for score in range(400, 420):
            analysis = ada.post("/analyses", position=ENDGAME.format(score), level="expert")["id"]
            eventually(lambda id=analysis: ada.get(f"/analyses/{id}")["status"] == "done")
        for worker in server.children("--queue"):
            memory, status = worker.memory_full_info(), Path(f"/proc/{worker.pid}/status").read_text()
            peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
            maps = [each for each in worker.memory_maps() if ".graph" in each.path]
            mapped, shared = (
                sum(each.rss for each in maps),
                sum(each.shared_clean + each.shared_dirty for each in maps),
            )
            print(*(word for word in worker.cmdline() if "--queue" in word))
            print(
                f"  resident {memory.rss / MB:.0f} MB, private {memory.uss / MB:.0f} MB, peak {peak:.0f} MB"
            )
            print(f"  lexicon {mapped / MB:.0f} MB, of which {shared / MB:.0f} MB is shared")


if __name__ == "__main__":
    main()
