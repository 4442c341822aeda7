"""reynir-correct's side of spelling.js: reads the words as JSON, and writes its corrections and processor time."""

import json
import sys
import time

from reynir.bindb import GreynirBin  # type: ignore[import-not-found]
from reynir_correct.spelling import Corrector  # type: ignore[import-not-found]

task = json.load(sys.stdin.buffer)
with GreynirBin.get_db() as database:
    corrector = Corrector(database)
    for word in task["warmUp"]:
        corrector.correct(word)
    started = time.process_time()
    firsts = [corrector.correct(word) for word in task["words"]]
    json.dump({"firsts": firsts, "milliseconds": 1000 * (time.process_time() - started)}, sys.stdout)
