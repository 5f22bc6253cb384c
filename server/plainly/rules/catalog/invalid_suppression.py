from plainly.rules.rule import Rule

# The checker reports these as it reads the comments, so there is no check here.
RULE = Rule(
    name="invalid-suppression",
    summary="A `plainly:` comment names an unknown action or rule.",
    explanation="A comment with a slip in it does not do what you meant. The actions are "
    "`ignore-next`, `off` and `on`. The command `plainly rule` lists the names of the rules.",
    bad="<!-- plainly: off pasive-voice -->\n\nThe cache is small.",
    good="<!-- plainly: off passive-voice -->\n\nThe cache is small.",
)
