"""The peak of each tune, by file name and size. Written by tools/make_sound.py."""

TUNE_PEAKS = {
    ("blockade.ogg", 788_209): 0.42,
    ("dash.ogg", 655_513): 0.4,
    ("ending.ogg", 598_894): 0.41,
    ("guardian.ogg", 670_833): 0.41,
    ("hive.ogg", 752_107): 0.41,
    ("ice.ogg", 831_359): 0.41,
    ("maelstrom.ogg", 756_996): 0.41,
    ("play.ogg", 1_264_848): 0.41,
    ("reunion.ogg", 795_700): 0.39,
    ("shop.ogg", 318_755): 0.41,
    ("solar.ogg", 876_534): 0.38,
    ("tense.ogg", 636_076): 0.41,
    ("title.ogg", 520_842): 0.38,
    ("wrecks.ogg", 741_674): 0.41,
}
