from django import template

from coaching.learn import page_brands

register = template.Library()
register.simple_tag(page_brands.of_page, takes_context=True, name="page_brand")
