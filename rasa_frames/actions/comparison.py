"""The words for a comparison. No Action is defined here, so importing it registers none."""

from collections.abc import Sequence

from rasa_frames.actions.wording import Wording
from rasa_frames.memory.frame import Frame


class Comparison(Wording):
    too_few: str
    alike: str

    def table(self, frames: Sequence[Frame], fields: Sequence[str]) -> str:
        """Each frame above its values, one to a line. Columns would not line up on a phone."""
        titles = [self.title(frame) for frame in frames]
        rows = [
            field
            for field in self._differing(frames, self._parts(frames, fields))
            if [self._text(frame, field) for frame in frames] != titles
        ]
        lines = []
        for frame, title in zip(frames, self.distinct_titles(frames), strict=True):
            lines += [title, *(f"  {self._pair(frame, field)}" for field in rows)]
        return "\n".join(lines)

    def comparison(self, frames: Sequence[Frame]) -> str:
        if len(frames) < 2:
            return self.too_few
        fields = self.differences(frames)
        return self.table(frames, fields) if fields else self.alike
