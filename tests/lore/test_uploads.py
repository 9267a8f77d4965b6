import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image, ImageFile

from campaigns.models import Image as UndoImage
from campaigns.refusals import Refusal
from tests.desk.test_pages import Form
from tests.lore.gallery import Caller, drawn, hang
from world.lore import encoding, files
from world.models import Picture


def claiming(side):
    """A PNG of a few bytes, whose header says that it is vast."""
    png = drawn()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def refusal_of(act, *given):
    with pytest.raises(Refusal) as caught:
        act(*given)
    return caught.value.status, caught.value.code


def test_only_the_pixels_of_a_photograph_are_kept_and_the_right_way_up():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "PRIVATE address"
    photograph = drawn(
        size=(3000, 150), kind="JPEG", exif=exif, comment=b"PRIVATE", icc_profile=b"PRIVATE", xmp=b"PRIVATE"
    )

    kept = encoding.encode(photograph + b"<script>PRIVATE</script>")

    assert b"PRIVATE" not in kept.content + kept.small
    assert (kept.width, kept.height) == Image.open(BytesIO(kept.content)).size == (128, 2560)
    assert max(Image.open(BytesIO(kept.small)).size) == 256
    assert encoding.accept(kept.content).content == kept.content


@pytest.mark.parametrize(
    ("upload", "pixel"),
    [
        (drawn(0x8080, mode="I;16"), (128, 128, 128, 255)),
        (drawn((0, 255, 255, 0), kind="JPEG", mode="CMYK"), (255, 0, 0, 255)),
        (drawn((0, 0, 255, 100), mode="RGBA"), (0, 0, 255, 100)),
        (drawn("blue", kind="GIF", save_all=True, append_images=[Image.new("RGB", (32, 32))]), (0, 0, 255, 255)),
    ],
    ids=["deep grey", "print colours", "translucent", "animated"],
)
def test_a_picture_keeps_its_colours_however_it_was_saved(upload, pixel):
    kept = encoding.encode(upload)

    assert Image.open(BytesIO(kept.content)).convert("RGBA").getpixel((5, 5)) == pytest.approx(pixel, abs=6)
    assert encoding.accept(kept.content).content == kept.content


@pytest.mark.parametrize(
    "upload",
    [b"", b"<html>", b'<svg xmlns="http://www.w3.org/2000/svg"/>', drawn(kind="TIFF"), drawn(size=(300, 300))[:150]],
    ids=["empty", "a page", "svg", "another format", "cut short"],
)
def test_what_is_not_a_picture_is_refused(upload):
    assert refusal_of(encoding.encode, upload) == (400, "not_a_picture")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_what_is_too_large_is_refused_before_a_pixel_is_unpacked(monkeypatch):
    uploads = [*map(claiming, (7_100, 10_000, 60_000)), drawn().ljust(encoding.MAX_BYTES + 1)]
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("It was unpacked."))

    assert {refusal_of(encoding.encode, each) for each in uploads} == {(413, "too_large")}


def test_an_export_brings_back_only_what_the_site_could_have_made():
    exif = Image.Exif()
    exif[0x010E] = "PRIVATE"
    for content in (
        drawn(),
        drawn(kind="WEBP", exif=exif),
        drawn(kind="WEBP") + b"more",
        drawn(size=(2561, 1), kind="WEBP"),
    ):
        assert refusal_of(files.unpacked, {files.digest(content): b64encode(content).decode()})[1] == "not_a_picture"
    assert refusal_of(files.unpacked, {"0" * 32: "not base64!"}) == (400, "invalid")


def test_the_dm_uploads_over_rest_and_no_undo_image_holds_the_bytes(taproom):
    dm, wren = Caller(taproom.dm), Caller(taproom.wren)

    def upload(caller, content):
        return caller.post(f"{caller.api}files/", {"file": SimpleUploadedFile("a.png", content)})

    stored = upload(dm, drawn(size=(40, 20))).json()
    assert stored == upload(dm, drawn(size=(40, 20))).json() == {"file": stored["file"], "width": 40, "height": 20}
    assert (upload(wren, drawn()).status_code, upload(dm, b"<svg>").json()["code"]) == (403, "not_a_picture")
    assert dm.post(f"{dm.api}files/").json()["code"] == "invalid"
    assert (dm.gets(stored["file"]), wren.gets(stored["file"])) == (True, False)
    assert taproom.dm.refused("create_picture", name="Lost", file="0" * 32) == "unknown_key"
    assert taproom.dm.refused("create_picture", name="Both", character="reeve", room="snug") == "invalid"

    made = taproom.dm.send("create_picture", name="The reeve", file=stored["file"], character="reeve")
    served = wren.get(f"{wren.api}files/{stored['file']}/")
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("image/webp", "nosniff")
    assert served["Cache-Control"] == "private, max-age=31536000, immutable"
    assert [each.table for each in UndoImage.objects.filter(turn=made.turn)] == ["world_picture"]

    taproom.dm.send("rewind", turn=made.turn)
    assert (dm.gets(stored["file"]), wren.gets(stored["file"])) == (True, False)


def test_the_desks_form_takes_an_upload_and_keeps_it_through_a_fault(taproom):
    dm = Caller(taproom.dm)
    form = Form(dm.get(f"{dm.site}desk/pictures/add/"))

    assert "An SVG can hold scripts" in form.save(upload=SimpleUploadedFile("map.svg", b"<svg>")).text
    assert not Picture.objects.exists()
    faulty = form.save(upload=SimpleUploadedFile("Old map.png", drawn()), under_grid="on")
    assert "Choose the room" in faulty.text
    assert Form(faulty).save(room="snug").status_code == 302

    picture = Picture.objects.get()
    assert (str(picture), picture.room.key, picture.under_grid) == ("Old map", "snug", True)
    assert f"files/{picture.file}/" in dm.get(f"{dm.site}desk/pictures/").text
    Form(dm.get(f"{dm.site}desk/pictures/{picture.id}/")).save(upload=SimpleUploadedFile("b.png", drawn("blue")))
    assert Picture.objects.get().file not in ("", picture.file)


def test_a_full_campaign_gives_up_old_files_that_nothing_names_and_then_refuses(taproom, monkeypatch):
    campaign = taproom.campaign.id
    used, spare = hang(taproom, "used", "red"), files.store(campaign, drawn("green"))
    monkeypatch.setattr(files, "MAX_CAMPAIGN_BYTES", len(spare.content) * 5 // 2)

    assert refusal_of(files.store, campaign, drawn("blue")) == (413, "too_large")
    files.of(campaign).update(at=timezone.now() - 2 * files.GRACE)
    fresh = files.store(campaign, drawn("blue")).name
    assert {each.name for each in files.of(campaign)} == {used, fresh}
