"""The accuracies (%) that Schulz et al. 2017 publish for their network."""

from rasa_frames.evaluation import subtasks

OVERALL = {"slot_based": (76.43, 4.49), "act_based": (95.66, 2.34)}
"""Mean and spread over ten folds. All else is for a single fold."""

SUBTASKS = {
    subtasks.NEW_VALUE: 52.5,
    subtasks.NO_CHANGE: 93.8,
    subtasks.NO_OFFER: 36.4,
    subtasks.AFTER_OFFER: 67.0,
    subtasks.NO_VALUES: 4.2,
    subtasks.COMPARE: 70.5,
}

PAIRS = {
    "switch_frame(dst_city)": 66.1,
    "switch_frame(duration)": 52.6,
    "inform(seat)": 60.0,
    "request(end_date)": 66.7,
}

LESIONS = {
    "full_acts": (58.3, 98.0),
    "only_acts": (66.0, 98.3),
    "frames": (63.7, 93.9),
    "text": (74.5, 94.2),
    "h_c": (65.4, 89.8),
    "h_d": (78.8, 85.8),
    "f_n": (79.5, 90.2),
    "S_L": (64.4, 97.1),
    "f_c": (82.7, 92.8),
}
"""The input removed -> slot-based and act-based."""
