/* What ComicInfo.xml says of the direction and the pages.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-comic.h"

#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

static gboolean
is_element (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && g_str_equal (node->name, name);
}

/* Takes a text from libxml2, and returns it in lower case. */
static char *
take_text (xmlChar *text)
{
  char *lower = g_strstrip (g_ascii_strdown (text ? (const char *) text : "", -1));

  xmlFree (text);
  return lower;
}

static char *
get_attribute (const xmlNode *node, const char *name)
{
  return take_text (xmlGetProp (node, (const xmlChar *) name));
}

static void
read_page (DemoComic *comic, const xmlNode *node)
{
  g_autofree char *image = get_attribute (node, "Image"), *type = get_attribute (node, "Type");
  g_autofree char *is_double = get_attribute (node, "DoublePage");
  guint64 index;

  if (!g_ascii_string_to_unsigned (image, 10, 0, G_MAXUINT, &index, NULL)
      || index >= comic->pages->len)
    return;

  DemoComicPage *page = comic->pages->pdata[index];

  page->is_wide = g_str_equal (is_double, "true") || g_str_equal (is_double, "1");
  page->is_cover = strstr (type, "frontcover") != NULL;
  page->is_deleted = strstr (type, "deleted") != NULL;
}

/* Tools write bare ampersands and wrong encodings, so whatever can be made out is used. */
void
demo_comic_read_info (DemoComic *comic)
{
  if (!comic->info)
    return;

  gsize length;
  const char *text = g_bytes_get_data (comic->info, &length);
  g_autoptr (xmlDoc) document = length <= DEMO_MAX_INFO_BYTES
                                    ? xmlReadMemory (text, (int) length, NULL, NULL,
                                                     XML_PARSE_RECOVER | XML_PARSE_NONET
                                                         | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
                                    : NULL;
  const xmlNode *root = document ? xmlDocGetRootElement (document) : NULL;

  if (!root || (document->properties & XML_DOC_WELLFORMED) == 0)
    comic->notice = "ComicInfo.xml is damaged, so the direction or the pairs may be wrong.";

  for (const xmlNode *node = root ? root->children : NULL; node; node = node->next)
    {
      g_autofree char *manga =
          is_element (node, "Manga") ? take_text (xmlNodeGetContent (node)) : NULL;

      comic->right_to_left |= g_strcmp0 (manga, "yesandrighttoleft") == 0;
      for (const xmlNode *page = is_element (node, "Pages") ? node->children : NULL; page;
           page = page->next)
        if (is_element (page, "Page"))
          read_page (comic, page);
    }
}
