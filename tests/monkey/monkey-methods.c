/* The methods that set no property, and changes to the models. */
#include "monkey.h"

#include <math.h>

/* Mostly within the widget. */
static double
place (void)
{
  static const double far[] = { 0, -1e6, 1e6, 1e-9 };

  return roll (30) == 0 ? PICK (far) : between (-40, MONKEY_WIDTH + 40);
}

static double
share (void)
{
  return roll (8) == 0 ? roll (2) : between (-0.1, 1.1);
}

static void
change_model (GObject *owner)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (owner, "model", &model, NULL);
  if (!model || GTK_FX_IS_TEXT_FLOW (model))
    return;

  guint count = g_list_model_get_n_items (model), position = roll ((int) count + 1);
  guint removed = roll (10) == 0 ? count - position : MIN ((guint) roll (2), count - position);
  g_autoptr (GdkPaintable) item = monkey_picture_new ();
  gpointer items[] = { item, item, item };

  if (GTK_IS_MULTI_SELECTION (model) && roll (2) == 0)
    {
      gtk_selection_model_select_range (GTK_SELECTION_MODEL (model), position, removed, roll (2));
      return;
    }

  g_autoptr (GListModel) store = g_object_ref (
      GTK_IS_MULTI_SELECTION (model) ? gtk_multi_selection_get_model (GTK_MULTI_SELECTION (model))
                                     : model);

  /* GListModel forbids a change while one is being reported. */
  if (!G_IS_LIST_STORE (store) || g_object_get_data (G_OBJECT (store), "changing"))
    return;
  g_object_set_data (G_OBJECT (store), "changing", store);
  g_list_store_splice (G_LIST_STORE (store), position, removed, items, roll (4));
  g_object_set_data (G_OBJECT (store), "changing", NULL);
}

static void
use_book (GtkPageFlip *book, int which)
{
  guint index = roll ((int) gtk_page_flip_get_n_pages (book) + 1);
  GtkWidget *page = gtk_page_flip_get_nth_page (book, index);

  if (roll (5) == 0 && index < gtk_page_flip_get_n_pages (book))
    gtk_page_flip_set_page_side (book, index, roll (GTK_FX_PAGE_SIDE_WIDE + 1));
  else if (roll (10) == 0)
    gtk_adjustment_set_value (gtk_page_flip_get_adjustment (book), index - share ());
  else if (which < 3)
    gtk_page_flip_next (book);
  else if (which < 5)
    gtk_page_flip_previous (book);
  else if (which < 6)
    gtk_page_flip_go_to (book, index);
  else if (gtk_page_flip_get_model (book))
    change_model (G_OBJECT (book));
  else if (which < 7 && page)
    gtk_page_flip_remove (book, page);
  else if (which < 8)
    gtk_page_flip_insert (book, monkey_content_new (2), (int) index);
  else
    (which < 9 ? gtk_page_flip_append : gtk_page_flip_prepend) (book, monkey_content_new (2));
}

static void
use_area (GtkFxScrollArea *area, int which)
{
  /* Only a stretch uses the stage. */
  if (which < 2)
    {
      gtk_fx_scroll_area_set_overscroll_style (area, GTK_FX_OVERSCROLL_STYLE_STRETCH);
      gtk_fx_scroll_area_fling (area, 0, which == 0 ? -1e4 : 1e4);
    }
  else if (which < 4)
    gtk_fx_scroll_area_fling (area, 10 * (place () - 180), 20 * (place () - 180));
  else if (which < 6)
    gtk_fx_scroll_area_scroll_to (area, place (), 3 * place ());
  else if (which < 7)
    gtk_fx_scroll_area_stop (area);
  else if (which < 8)
    gtk_adjustment_set_value (gtk_fx_scroll_area_get_vadjustment (area), place ());
  else if (which < 9)
    gtk_fx_scroll_area_set_policy (area, roll (4), roll (4));
  else
    gtk_fx_scroll_area_unset_placement (area);
}

static void
use_overlay (GtkFxTrailOverlay *overlay, int which)
{
  if (which < 8)
    gtk_fx_trail_overlay_add_point (overlay, roll (3), place (), place ());
  else if (which < 9)
    gtk_fx_trail_overlay_end (overlay, roll (3));
  else
    gtk_fx_trail_overlay_clear (overlay);
}

static void
use_grid (GtkFxDeformGrid *grid, int which)
{
  GListModel *model = gtk_fx_deform_grid_get_model (grid);
  guint count = model ? g_list_model_get_n_items (model) : 0;

  if (which < 3)
    gtk_fx_deform_grid_item_at (grid, place (), place ());
  else if (which < 6 && count > 0)
    gtk_fx_deform_grid_scroll_to (grid, roll ((int) count));
  else
    change_model (G_OBJECT (grid));
}

static void
use_transition_bin (GtkFxTransitionBin *bin, int which)
{
  if (which < 5)
    gtk_fx_transition_bin_begin (bin, roll (2));
  else if (which < 6)
    gtk_fx_transition_bin_set_transition (bin, roll (GTK_FX_TRANSITION_CUSTOM + 1));
  else if (which < 8)
    (which == 6 ? gtk_fx_transition_bin_finish : gtk_fx_transition_bin_cancel) (bin);
  else
    gtk_fx_transition_bin_set_origin (
        bin, which == 8 ? NULL
                        : &(GdkRectangle){ (int) place (), (int) place (), abs ((int) place ()),
                                           roll (80) });
}

static void
use_morph (GtkFxMorph *morph, int which)
{
  if (which < 5)
    gtk_fx_morph_play (morph);
  else if (which < 9)
    gtk_fx_morph_add_line_pair (morph, share (), share (), share (), share (), share (), share (),
                                share (), share ());
  else
    gtk_fx_morph_clear (morph);
}

static void
add_lattice_keyframe (GtkFxLatticeDeformer *lattice)
{
  guint columns = gtk_fx_lattice_deformer_get_columns (lattice),
        rows = gtk_fx_lattice_deformer_get_rows (lattice);
  gsize count = (gsize) 2 * (columns + 1) * (rows + 1);
  double *points = g_new (double, count);

  for (gsize i = 0; i < count; i++)
    points[i] = share ();
  gtk_fx_lattice_deformer_add_keyframe (lattice, between (0, 1), points, count);
  g_free (points);
}

static void
add_pose (gpointer deformer)
{
  if (GTK_FX_IS_LATTICE_DEFORMER (deformer))
    add_lattice_keyframe (deformer);
  else if (GTK_FX_IS_ARMATURE_DEFORMER (deformer) && roll (2) == 0)
    gtk_fx_armature_deformer_add_bone (deformer, roll (3) - 1, share (), share (), share (),
                                       share ());
  else if (GTK_FX_IS_ARMATURE_DEFORMER (deformer))
    gtk_fx_armature_deformer_add_keyframe (deformer, roll (3), between (0, 1), place ());
  else if (GTK_FX_IS_ELASTIC_DEFORMER (deformer) && roll (2) == 0)
    gtk_fx_elastic_deformer_pin (deformer, share (), share (), between (0, 0.3), between (0, 1));
  else if (GTK_FX_IS_ELASTIC_DEFORMER (deformer))
    gtk_fx_elastic_deformer_add_load (deformer, share (), share (), place (), place ());
}

static void
clear_pose (gpointer deformer)
{
  if (GTK_FX_IS_LATTICE_DEFORMER (deformer))
    gtk_fx_lattice_deformer_clear (deformer);
  else if (GTK_FX_IS_ARMATURE_DEFORMER (deformer))
    gtk_fx_armature_deformer_clear (deformer);
  else if (GTK_FX_IS_ELASTIC_DEFORMER (deformer))
    gtk_fx_elastic_deformer_clear (deformer);
}

static void
use_deformer (GtkFxDeformer *deformer, int which)
{
  double x, y;

  if (which < 2)
    gtk_fx_deformer_hover (deformer, place (), place ());
  else if (which < 4)
    gtk_fx_deformer_drag (deformer, place (), place (), place (), place ());
  else if (which < 5)
    (roll (2) == 0 ? gtk_fx_deformer_leave : gtk_fx_deformer_release) (deformer);
  else if (which < 6)
    gtk_fx_deformer_accelerate (deformer, place (), place ());
  else if (which < 9)
    add_pose (deformer);
  else if (roll (3) == 0)
    clear_pose (deformer);
  else if (roll (2) == 0)
    gtk_fx_deformer_advance (deformer, between (0, 0.05));
  else
    gtk_fx_deformer_set_size (deformer, fabs (place ()), fabs (place ()));

  gtk_fx_deformer_map (deformer, place (), place (), &x, &y);
  g_assert_true (isfinite (x) && isfinite (y));
}

static void
zoom (GObject *object)
{
  double scale = roll (10) == 0 ? between (-1, 70) : between (0.3, 4);

  if (GTK_IS_PAGE_FLIP (object))
    gtk_page_flip_zoom_to (GTK_PAGE_FLIP (object), scale, place (), place ());
  else
    gtk_fx_scroll_area_zoom_to (GTK_FX_SCROLL_AREA (object), scale, place (), place ());
}

void
monkey_call_method (GObject *object)
{
  int which = roll (10);

  monkey_log ("%s method %d", G_OBJECT_TYPE_NAME (object), which);
  if ((GTK_IS_PAGE_FLIP (object) || GTK_FX_IS_SCROLL_AREA (object)) && roll (6) == 0)
    zoom (object);
  else if (GTK_IS_PAGE_FLIP (object))
    use_book (GTK_PAGE_FLIP (object), which);
  else if (GTK_FX_IS_SCROLL_AREA (object))
    use_area (GTK_FX_SCROLL_AREA (object), which);
  else if (GTK_FX_IS_TRAIL_OVERLAY (object))
    use_overlay (GTK_FX_TRAIL_OVERLAY (object), which);
  else if (GTK_FX_IS_DEFORM_GRID (object))
    use_grid (GTK_FX_DEFORM_GRID (object), which);
  else if (GTK_FX_IS_TEXT_FLOW (object))
    monkey_use_flow (GTK_FX_TEXT_FLOW (object));
  else if (GTK_FX_IS_TRANSITION_BIN (object))
    use_transition_bin (GTK_FX_TRANSITION_BIN (object), which);
  else if (GTK_FX_IS_DEFORM_BIN (object))
    gtk_fx_deform_bin_shake (GTK_FX_DEFORM_BIN (object));
  else if (GTK_FX_IS_MORPH (object))
    use_morph (GTK_FX_MORPH (object), which);
  else if (GTK_FX_IS_DEFORMER (object))
    use_deformer (GTK_FX_DEFORMER (object), which);
}

void
monkey_let_go (GObject *object)
{
  if (GTK_FX_IS_DEFORMER (object))
    {
      gtk_fx_deformer_leave (GTK_FX_DEFORMER (object));
      gtk_fx_deformer_release (GTK_FX_DEFORMER (object));
      gtk_fx_deformer_set_progress (GTK_FX_DEFORMER (object), 0);
      clear_pose (object);
    }
}
