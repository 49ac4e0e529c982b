import dataclasses
import io

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.text import Text

import waitsim
from replay_support import idle_capture, loop_capture
from waitsim.views.colours import CAUSE_COLOURS


def words(figure):
    return " ".join(each.get_text() for each in figure.findobj(Text)).replace("\n", " ")


def pictures_of_waves(figure):
    return [image for axes in figure.axes for image in axes.images]


def test_the_figure_has_the_answer_the_variants_and_a_legend(ring):
    figure = ring.plot()
    assert isinstance(figure, Figure)
    text = words(figure)
    assert "loosen the wait at line" in text and "vmcnt: waiting for global memory" in text
    assert text.index("conservative waits (predicted)") < text.index("counted waits (predicted)")
    assert "1 workgroup a CU" in text and "verdict: safe" in text
    assert "loads in flight" in text and "LDS being filled" in text and "measured" not in text


def test_a_colour_takes_as_much_room_as_its_cause_takes_time(ring):
    end = ring._scene().end
    images = pictures_of_waves(ring.plot(cycles=(0, end)))
    for image, run in zip(images, ring.runs.values(), strict=True):
        pixels = np.asarray(image.get_array())
        lines = pixels[(pixels < 1).any(axis=(1, 2))]  # without the gaps between waves
        share = (np.abs(lines - to_rgb(CAUSE_COLOURS["vmcnt"])).max(axis=2) < 0.2).mean()
        assert share == pytest.approx(run.stalls["vmcnt"] / end, abs=0.03)


def test_all_panels_share_the_window_that_is_asked_for(ring):
    images = pictures_of_waves(ring.plot(cycles=(1000, 3000)))
    assert [each.axes.get_xlim() for each in images] == [(1000, 3000)] * 3


@pytest.mark.parametrize("cycles", [(5, 5), (9, 1), (-1, 4), 7, "19", (1, 2, 3), (0, float("nan"))])
def test_a_bad_window_is_refused(straight, cycles):
    with pytest.raises(waitsim.WaitsimError, match="a start and a later stop"):
        straight.plot(cycles)


def test_a_name_is_not_read_as_mathematics(hostile):
    figure = hostile.plot()
    figure.savefig(io.BytesIO(), format="png")  # `$x^{$` would raise here
    assert r"\$x^{\$" in words(figure)


def test_a_kernel_that_only_ends_can_be_drawn():
    figure = waitsim.simulate(waitsim.Assembly("s_endpgm"), gpu="gfx942").plot()
    assert len(pictures_of_waves(figure)) == 1


def test_a_set_of_captures_shows_each_error(tmp_path):
    captures = (
        loop_capture(tmp_path / "a"),
        loop_capture(tmp_path / "b", stall=900),
        idle_capture(tmp_path / "c"),
    )
    result = waitsim.validate(*captures)
    errors, _ = result.plot().axes
    assert [each.get_width() for each in errors.containers[0]] == [
        each.error_percent for each in result.compared
    ]
    assert [each.get_text() for each in errors.get_yticklabels()] == ["a", "b"]


def test_a_validation_that_kept_no_waves_shows_its_sums(tmp_path):
    result = dataclasses.replace(
        waitsim.validate(loop_capture(tmp_path)), subject=None, run=None, recording=None
    )
    (axes,) = result.plot().axes
    assert sum(bars[0].get_width() for bars in axes.containers) == pytest.approx(result.measured_cycles)
    with pytest.raises(waitsim.WaitsimError, match="validate this capture alone"):
        result.to_perfetto(tmp_path / "trace.json")
