"""Writing small QTI files. They follow what is documented of each system, and none came out of one."""

from html import escape

from assessments.studio.banks import reading

TEMPLATE = '<responseProcessing template="http://www.imsglobal.org/question/qti_v2p1/rptemplates/{}"/>'
MATCH, MAP = TEMPLATE.format("match_correct"), TEMPLATE.format("map_response")


def outcome(text):
    """The field of a file's only question, or why it was skipped."""
    bank = reading.read(text.encode())
    return bank.skipped[0].split(": ", 1)[1] if bank.skipped else bank.nodes[0][0]["fields"]["answer"]


def choice(options, expect):
    return {"type": "choice", "options": options.split(), "expect": expect}


def words(text):
    return f'<material><mattext texttype="text/html">{escape(text)}</mattext></material>'


def pick(options, id="r", cardinality="Single", stem=""):
    labels = "".join(f'<response_label ident="{each}">{words(each)}</response_label>' for each in options.split())
    return (
        f'<response_lid ident="{id}" rcardinality="{cardinality}">{words(stem)}'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def box(id="r", kind="String"):
    return f'<response_str ident="{id}"><render_fib fibtype="{kind}"/></response_str>'


def var(value, id="r", test="equal", more=""):
    return f'<var{test} respident="{id}" {more}>{value}</var{test}>'


def rule(condition, score=100, action="Set"):
    return (
        f"<respcondition><conditionvar>{condition}</conditionvar>"
        f'<setvar action="{action}">{score}</setvar></respcondition>'
    )


def item_1(responses, rules, kind="", ask="Which?", id="i"):
    about = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry>"
    outcomes = '<outcomes><decvar varname="SCORE" maxvalue="100"/></outcomes>' if kind else ""
    return (
        f'<item ident="{id}"><itemmetadata><qtimetadata><qtimetadatafield>{about}</qtimetadatafield></qtimetadata>'
        f"</itemmetadata><presentation>{words(ask)}{responses}</presentation>"
        f"<resprocessing>{outcomes}{rules}</resprocessing></item>"
    )


def quiz_1(items, id="quiz"):
    return f'<questestinterop><assessment ident="{id}"><section>{items}</section></assessment></questestinterop>'


def declared(right, base="identifier", cardinality="single", id="R", mapping=None, limits=""):
    values = "".join(f"<value>{each}</value>" for each in right.split(",") if each)
    entries = "".join(f'<mapEntry mapKey="{key}" mappedValue="{worth}"/>' for key, worth in (mapping or {}).items())
    mapped = f"<mapping {limits}>{entries}</mapping>" if mapping else ""
    return (
        f'<responseDeclaration identifier="{id}" cardinality="{cardinality}" baseType="{base}">'
        f"<correctResponse>{values}</correctResponse>{mapped}"
        "</responseDeclaration>"
    )


def options(texts, tag="simpleChoice"):
    return "".join(f'<{tag} identifier="{each}">{each}</{tag}>' for each in texts.split())


def interaction(kind, inner="", id="R"):
    return f'<{kind}Interaction responseIdentifier="{id}">{inner}</{kind}Interaction>'


def item_2(declarations, body, processing=MATCH, ask="Which?"):
    return (
        f'<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p2" identifier="i">{declarations}'
        f"<itemBody><p>{ask}</p>{body}</itemBody>{processing}</assessmentItem>"
    )


def scored_if(*conditions, score='<baseValue baseType="float">1</baseValue>'):
    rules = (
        f'<responseCondition><responseIf>{each}<setOutcomeValue identifier="SCORE">{score}</setOutcomeValue>'
        "</responseIf></responseCondition>"
        for each in conditions
    )
    return f"<responseProcessing>{''.join(rules)}</responseProcessing>"
