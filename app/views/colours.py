"""The colours of all pictures, apart from matplotlib so that a page can use them without importing it."""

# Waiting for memory is warm, for LDS purple, and useful work cool or grey.
CAUSE_COLOURS = {
    "issue": "#b8c0c8",
    "valu": "#56b4e9",
    "matrix": "#0072b2",
    "lds_queue": "#cc79a7",
    "lgkmcnt": "#7b3f9e",
    "vmem_queue": "#e69f00",
    "vmcnt": "#d5420b",
    "barrier": "#009e73",
    "drain": "#555555",
}
DARK_CAUSES = ("matrix", "lgkmcnt", "vmcnt", "barrier", "drain")  # text on them is white
LOADS_COLOUR = "#64748b"
PHASE_COLOURS = {"holding data": "#b9dfe3", "being filled": "#f3cf9a", "being read": "#164e63"}
INK, FAINT, RULE = "#1c2430", "#5b6675", "#d5dae1"
# On the page's dark theme, where the greys and the LDS strip would glare or vanish.
CAUSE_COLOURS_ON_DARK = CAUSE_COLOURS | {"issue": "#46505e", "lgkmcnt": "#8f55b5", "drain": "#737b86"}
PHASE_COLOURS_ON_DARK = {"holding data": "#24474f", "being filled": "#a9772b", "being read": "#9fe3ee"}
