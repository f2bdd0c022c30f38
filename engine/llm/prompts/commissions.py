"""The form for each thing that a model may be asked to read or write."""

from engine.llm.client.form import Form
from engine.llm.prompts.particulars import particulars_form
from engine.llm.prompts.proposing import proposal_form
from engine.llm.prompts.reading import idea_form, person_form
from engine.sim.base.text import Lang
from engine.sim.state.commissions import Commission, IdeaBrief, ParticularsBrief, PersonBrief


def commission_form(brief: Commission, lang: Lang) -> Form:
    if isinstance(brief, PersonBrief):
        return person_form(brief, lang)
    if isinstance(brief, IdeaBrief):
        return idea_form(brief, lang)
    if isinstance(brief, ParticularsBrief):
        return particulars_form(brief, lang)
    return proposal_form(brief, lang)
