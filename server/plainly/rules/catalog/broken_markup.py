from plainly.rules.rule import Rule

# The readers find these faults and the checker reports them, so there is no check here.
RULE = Rule(
    name="broken-markup",
    summary="Broken markup hides text from the checks.",
    explanation="A code fence or a comment that never closes takes in the rest of the file. The "
    "file then looks clean, but only because no rule has read it. Close the markup.",
    bad="```sh\nmake install\n\nNow start the server.",
    good="```sh\nmake install\n```\n\nNow start the server.",
)
