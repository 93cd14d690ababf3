from django.core import mail
from django.test import TestCase

from .models import Booking, Room


class BookingTests(TestCase):
    def test_a_booking_is_counted_and_announced(self) -> None:
        room = Room.objects.create(name="Attic", cents=5000)
        Booking.objects.create(room=room, nights=2)
        self.assertEqual(room.booked_nights(), 2)
        self.assertEqual(mail.outbox[0].subject, "Attic is booked")
