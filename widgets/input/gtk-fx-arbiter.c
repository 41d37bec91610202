/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-arbiter-private.h"

#include "gtk-fx-controls-private.h"
#include "gtk-fx-events-private.h"
#include "gtk-fx-reading-private.h"

typedef struct
{
  const GtkFxIntent *intent;
  const GtkFxContest *contest;

  /* Sets of uses. */
  guint open;       /* for which the widgets so far would give the input up */
  guint open_askew; /* the same for a use that goes against a widget's axis */

  GtkFxVerdict best;
  GtkFxContender *askew;
} Hearing;

/* A scroller takes even a press that a widget inside has stopped, as GTK's does. */
static GtkFxWish
ask (const Hearing *hearing, GtkWidget *widget, GtkFxContender *contender)
{
  if (!contender)
    return gtk_fx_controls_get_wish (widget, hearing->intent);
  if (hearing->contest
      && (contender->contest != hearing->contest
          || !(contender->reached || (contender->klass->use & GTK_FX_USE_SCROLL) != 0)))
    return GTK_FX_WISH_NONE;
  return contender->klass->get_wish (widget, hearing->intent);
}

/* An application's gesture on a scroller is for its content. On a book or a bin it may only watch,
 * and has to claim what it wants. */
static gboolean
yields_to_itself (const Hearing *hearing, GtkWidget *widget, guint use, guint yielded)
{
  if (!gtk_fx_intent_is_drag (hearing->intent))
    return TRUE;
  return use == GTK_FX_USE_SCROLL ? (yielded & use) != 0
                                  : !gtk_fx_controls_have_claimed (widget, hearing->intent);
}

/* Returns whether the matter is settled. */
static gboolean
hear (Hearing *hearing, GtkWidget *widget)
{
  GtkFxContender *contender = gtk_fx_contender_of (widget);
  guint use = contender ? contender->klass->use : GTK_FX_USE_SCROLL;
  guint yielded = gtk_fx_controls_yield (widget, hearing->intent);
  GtkFxWish wish = (hearing->open & use) != 0 && yields_to_itself (hearing, widget, use, yielded)
                       ? ask (hearing, widget, contender)
                       : GTK_FX_WISH_NONE;
  gboolean has_one_at_its_end = hearing->best.wish == GTK_FX_WISH_AT_END;

  if (gtk_fx_controls_listen (widget, hearing->intent))
    {
      hearing->best.listened = TRUE;
      hearing->open_askew &= gtk_fx_is_reading_text (widget) ? GTK_FX_USE_TURN : GTK_FX_USE_NONE;
    }
  if (!has_one_at_its_end)
    hearing->open &= yielded;

  if (wish == GTK_FX_WISH_ASKEW && !hearing->askew)
    hearing->askew = contender;
  if (wish < GTK_FX_WISH_AT_END || (wish == GTK_FX_WISH_AT_END && has_one_at_its_end))
    return FALSE;

  hearing->best.winner = widget;
  hearing->best.wish = wish;

  /* What can be pulled any way is a control like any other to a scroller, which a finger passes. */
  if (use == GTK_FX_USE_PULL && hearing->intent->device == GTK_FX_DEVICE_FINGER)
    hearing->open &= GTK_FX_USE_SCROLL;
  else if (wish == GTK_FX_WISH_AT_END)
    hearing->open = GTK_FX_USE_SCROLL | GTK_FX_USE_TURN;
  else
    return TRUE;
  return FALSE;
}

/* As in GTK's own scroller, nothing scrolls from under a menu or a row that a long press has raised. */
static guint
get_open_uses (GtkWidget *target, const GtkFxIntent *intent)
{
  for (GtkWidget *widget = target; widget; widget = gtk_fx_get_outer (widget))
    if (gtk_fx_controls_have_long_press (widget, intent))
      return GTK_FX_USE_ANY & ~GTK_FX_USE_SCROLL;
  return GTK_FX_USE_ANY;
}

GtkFxVerdict
gtk_fx_arbiter_decide (GtkWidget *target, const GtkFxIntent *intent, const GtkFxContest *contest)
{
  Hearing hearing = { intent, contest, get_open_uses (target, intent), GTK_FX_USE_ANY };

  for (GtkWidget *widget = target; widget && !hear (&hearing, widget);)
    widget = gtk_fx_get_outer (widget);

  if (!hearing.best.winner && hearing.askew
      && (hearing.open_askew & hearing.askew->klass->use) != 0)
    return (GtkFxVerdict){ hearing.askew->widget, GTK_FX_WISH_ASKEW, hearing.best.listened };
  return hearing.best;
}

gboolean
gtk_fx_arbiter_is_scroller (GtkWidget *widget)
{
  GtkFxContender *contender = gtk_fx_contender_of (widget);

  return contender ? contender->klass->use == GTK_FX_USE_SCROLL : GTK_IS_SCROLLED_WINDOW (widget);
}

GtkFxWish
gtk_fx_arbiter_ask (GtkWidget *widget, const GtkFxIntent *intent)
{
  return ask (&(Hearing){ intent }, widget, gtk_fx_contender_of (widget));
}

GtkWidget *
gtk_fx_arbiter_find_clicked (GtkWidget *target, GtkWidget *outer, const GtkFxIntent *intent)
{
  for (GtkWidget *widget = target; widget && widget != outer; widget = gtk_fx_get_outer (widget))
    if (gtk_fx_controls_take_click (widget, intent))
      return widget;
  return NULL;
}

gboolean
gtk_fx_arbiter_is_bare (GtkWidget *widget, FxVec point)
{
  GtkWidget *target = gtk_widget_pick (widget, point.x, point.y, GTK_PICK_DEFAULT);
  GtkFxIntent intent = { GTK_FX_DEVICE_MOUSE };

  if (!target || !gtk_fx_point_to_surface (widget, point, &intent.press))
    return TRUE;

  for (GtkWidget *inner = target; inner != widget; inner = gtk_widget_get_parent (inner))
    {
      GtkFxContender *contender = gtk_fx_contender_of (inner);

      if (gtk_fx_controls_take_mouse_drag (inner, intent.press)
          || (contender && contender->klass->use == GTK_FX_USE_PULL
              && contender->klass->get_wish (inner, &intent) == GTK_FX_WISH_ROOM))
        return FALSE;
    }
  return !gtk_fx_arbiter_find_clicked (target, widget, &intent);
}
