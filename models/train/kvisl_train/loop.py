"""The training loop that every network shares: a schedule, progress bars and resumable checkpoints."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

from .files import written_whole

WARM_UP = 0.03


@dataclass(frozen=True)
class Schedule:
    epochs: int
    learning_rate: float
    weight_decay: float
    seed: int
    checkpoint: Path
    # Names the data and settings. A checkpoint with another fingerprint is not resumed.
    fingerprint: str
    decays: bool = True

    def rate(self, progress: float) -> float:
        return self.learning_rate * (min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP)) if self.decays else 1)


def fit[Batch](
    network: nn.Module,
    schedule: Schedule,
    draw_batches: Callable[[], Sequence[Batch]],
    loss_of: Callable[[Batch], Tensor],
    report: Callable[[], str],
) -> float:
    """Returns the seconds of CPU taken. Each epoch is seeded apart, so a resumed run ends as an unbroken one would."""
    optimizer = torch.optim.AdamW(
        network.parameters(), weight_decay=schedule.weight_decay, betas=(0.9, 0.99), fused=True
    )
    first_epoch, seconds = 0, 0.0
    if (
        schedule.checkpoint.exists()
        and (saved := torch.load(schedule.checkpoint))["fingerprint"] == schedule.fingerprint
    ):
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        first_epoch, seconds = saved["epoch"], saved["seconds"]
        print(f"Resuming after epoch {first_epoch}", flush=True)
    for epoch in range(first_epoch, schedule.epochs):
        started = time.process_time()
        torch.manual_seed(schedule.seed * 10_000 + epoch)
        network.train()
        batches, total = draw_batches(), 0.0
        for step, batch in enumerate(
            tqdm(batches, desc=f"Epoch {epoch + 1}/{schedule.epochs}", leave=False, disable=None)
        ):
            optimizer.param_groups[0]["lr"] = schedule.rate((epoch + (step + 0.5) / len(batches)) / schedule.epochs)
            optimizer.zero_grad()
            loss = loss_of(batch)
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            total += loss.item()
        if not math.isfinite(total):
            raise RuntimeError("the loss is no longer finite: lower --learning-rate")
        network.eval()
        with torch.no_grad():
            summary = report()
        seconds += time.process_time() - started
        print(f"Epoch {epoch + 1}: loss {total / len(batches):.4f}, {summary}, {seconds:.0f} s of CPU", flush=True)
        with written_whole(schedule.checkpoint) as partial:
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
            torch.save(state | {"epoch": epoch + 1, "seconds": seconds, "fingerprint": schedule.fingerprint}, partial)
    network.eval()
    return seconds
