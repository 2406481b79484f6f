"""One case's measurements, and the comparisons drawn from them."""

from dataclasses import dataclass, field

from protocol import CACHE_MB, TOLERANCE, WOLFE, Case, Measurement


@dataclass
class Result:
    case: Case
    measurements: dict[str, Measurement] = field(default_factory=dict)
    converged: bool = False
    kkt_gap: float | None = None

    @property
    def certified(self) -> bool:
        return self.converged and self.kkt_gap is not None and self.kkt_gap <= TOLERANCE

    @property
    def budget_mb(self) -> float:
        return CACHE_MB + 3 * self.measurements[WOLFE].data_mb + 100

    def seconds(self, phase: str) -> dict[str, float]:
        """Each contestant's time for "train" or "predict"."""
        return {name: getattr(run, f"{phase}_seconds") for name, run in self.measurements.items()}

    def speed_up(self, phase: str) -> float | None:
        """The fastest peer's time over Wolfe's, if any peer ran."""
        times = self.seconds(phase)
        peers = [seconds for name, seconds in times.items() if name != WOLFE]
        return min(peers) / times[WOLFE] if peers else None
