import pytest

from waitsim import WaitsimError
from waitsim.base.formats import FileFormat


def test_true_is_not_version_1_of_a_json_file():
    with pytest.raises(WaitsimError, match=r"saved:1: format_version is True.*write it as a number"):
        FileFormat("manifest", "json").parse(b'{"format_version": true}', "saved")
